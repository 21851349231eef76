// The dashes, trim and caps of a box's stroke.
//
// A pixel finds the nearest place on the outline, and how far along the outline that is. The pattern
// is then a matter of one dimension. Later stages can see this file's names.

uniform float dash[];  // Lengths of ink and of gap in turn. If they are all 0, the line is solid.
uniform bool dashGiven;
uniform float dashPhase;
uniform vec2 trim;     // Where the ink starts and ends, as shares of the outline.
uniform int lineCap;   // 0 butt, 1 round, 2 square.

// An odd number of lengths is gone through twice, so that ink and gap swap.
const int glazeDashCount = dash.length() * (1 + dash.length() % 2);

float glazeDashPeriod() {
  if (!dashGiven) return 0.0;
  float period = 0.0;
  for (int index = 0; index < glazeDashCount; index++) period += dash[index % dash.length()];
  return period;
}

// How much ink the pattern lays between its start and `place`.
float glazeInkBefore(float place) {
  float period = glazeDashPeriod();
  if (period < 1e-6) return place;
  float turns = floor(place / period), rest = place - turns * period, ink = 0.0;
  for (int index = 0; index < glazeDashCount; index += 2) {
    float inked = dash[index % dash.length()];
    ink += turns * inked + clamp(rest, 0.0, inked);
    rest -= inked + dash[(index + 1) % dash.length()];
  }
  return ink;
}

// How far `place` is from the nearest dash of a line that runs from 0 to `end`.
float glazeGapToInk(float place, float end) {
  float period = glazeDashPeriod();
  if (period < 1e-6) return max(max(-place, place - end), 0.0);
  float start = (floor((clamp(place, 0.0, end) + dashPhase) / period) - 1.0) * period - dashPhase;
  float gap = 1e9;
  for (int index = 0; index < 3 * glazeDashCount; index += 2) {
    float from = max(start, 0.0), to = min(start + dash[index % dash.length()], end);
    if (from <= to) gap = min(gap, max(max(from - place, place - to), 0.0));
    start += dash[index % dash.length()] + dash[(index + 1) % dash.length()];
  }
  return gap;
}

// The share of a pixel that a line covers, from `across` its middle.
float glazeBand(float across, float width, float sharpness) {
  vec2 edges = clamp(0.5 + (0.5 * width + vec2(-across, across)) * sharpness, 0.0, 1.0);
  return edges.x + edges.y - 1.0;
}

// A place beside the outline.
struct GlazeOutlinePlace {
  float along;      // From the middle of the box's side, toward the middle of its top or bottom.
  float across;     // Outward.
  float curvature;
};

// `quarter` is a fourth of the outline's length, and `start` where the line begins on it.
// `sharpness` is pixels a point, across the line and along it.
float glazeLineCoverage(
    GlazeOutlinePlace at, vec2 offset, float quarter, float start, float width, vec2 sharpness) {
  float total = 4.0 * quarter, end = (trim.y - trim.x) * total;
  if (end <= 0.0) return 0.0;
  float side = offset.x < 0.0 ? 2.0 * quarter : 0.0;
  float along = side + ((offset.x < 0.0) == (offset.y < 0.0) ? at.along : -at.along);
  float place = mod(along - start - trim.x * total, total);

  // The outline is a loop, so the line's ends can also be a turn behind this place, or ahead of it.
  if (lineCap == 0) {
    // Outside a bend, a step along the outline carries this pixel further.
    float stretch = max(1.0 + at.across * at.curvature, 1e-3);
    float halfPixel = 0.5 / (sharpness.y * stretch), ink = 0.0;
    for (float turn = -1.0; turn <= 1.0; turn++) {
      vec2 ends = clamp(place + turn * total + vec2(-halfPixel, halfPixel), 0.0, end) + dashPhase;
      ink += glazeInkBefore(ends.y) - glazeInkBefore(ends.x);
    }
    return glazeBand(at.across, width, sharpness.x) * clamp(ink / (2.0 * halfPixel), 0.0, 1.0);
  }
  float gap = 1e9;
  for (float turn = -1.0; turn <= 1.0; turn++) gap = min(gap, glazeGapToInk(place + turn * total, end));
  // A cap lies along the tangent at its dash's end. No bend is longer than a right angle.
  float bendRadius = 1.0 / max(at.curvature, 1e-4), bend = min(gap / bendRadius, 1.57079633);
  float ahead = (bendRadius + at.across) * sin(bend) + gap - bend * bendRadius;
  float aside = at.across * cos(bend) - 2.0 * bendRadius * sin(0.5 * bend) * sin(0.5 * bend);
  if (at.curvature == 0.0) {
    ahead = gap;
    aside = at.across;
  }
  if (lineCap == 1) return glazeBand(length(vec2(ahead, aside)), width, sharpness.x);
  float inLength = gap == 0.0 ? 1.0 : clamp(0.5 + (0.5 * width - ahead) * sharpness.y, 0.0, 1.0);
  return glazeBand(aside, width, sharpness.x) * inLength;
}

// The length of an ellipse from the end of its x axis to the parameter `angle`, by Simpson's rule.
float glazeEllipseArc(vec2 radii, float angle) {
  const int STEPS = 8;
  float sum = 0.0;
  for (int index = 0; index <= STEPS; index++) {
    float at = angle * float(index) / float(STEPS);
    float weight = index == 0 || index == STEPS ? 1.0 : 2.0 + 2.0 * float(index & 1);
    sum += weight * length(radii * vec2(sin(at), cos(at)));
  }
  return sum * angle / float(3 * STEPS);
}

// As in SwiftUI, a rectangle starts at its top left, and the rest at the middle of their right side.
// `foot` is for an ellipse: the cosine and sine of its nearest place.
float glazeDashCoverage(
    vec2 offset, vec2 halfSize, float radius, vec2 foot, float toOutline, float width, vec2 sharpness) {
  const float RIGHT_ANGLE = 1.57079633;
#ifdef ELLIPSE
  float speed = max(length(halfSize * foot.yx), 1e-3);
  GlazeOutlinePlace place = GlazeOutlinePlace(
      glazeEllipseArc(halfSize, atan(abs(foot.y), abs(foot.x))), toOutline,
      halfSize.x * halfSize.y / (speed * speed * speed));
  return glazeLineCoverage(place, offset, glazeEllipseArc(halfSize, RIGHT_ANGLE), 0.0, width, sharpness);
#else
  // A sharp corner is taken as a tiny arc, so that a dash can end part of the way round it.
  radius = min(max(radius, 0.004), min(halfSize.x, halfSize.y));
  vec2 straight = halfSize - radius, beyond = abs(offset) - straight;
  float quarter = straight.x + straight.y + RIGHT_ANGLE * radius, start = 0.0;
#ifdef SHARP_CORNERS
  start = 3.0 * quarter - straight.x;
#endif
  if (min(beyond.x, beyond.y) > 0.0) {
    GlazeOutlinePlace place = GlazeOutlinePlace(
        straight.y + radius * atan(beyond.y, beyond.x), toOutline, 1.0 / max(radius, 1e-6));
    return glazeLineCoverage(place, offset, quarter, start, width, sharpness);
  }
  // Inside a corner, a wide line from each side can reach the pixel.
  bool isSideNearer = beyond.x > beyond.y;
  GlazeOutlinePlace side = GlazeOutlinePlace(abs(offset.y), isSideNearer ? toOutline : beyond.x - radius, 0.0);
  GlazeOutlinePlace top = GlazeOutlinePlace(quarter - abs(offset.x), isSideNearer ? beyond.y - radius : toOutline, 0.0);
  return max(
      beyond.y > 0.0 ? 0.0 : glazeLineCoverage(side, offset, quarter, start, width, sharpness),
      beyond.x > 0.0 ? 0.0 : glazeLineCoverage(top, offset, quarter, start, width, sharpness));
#endif
}
