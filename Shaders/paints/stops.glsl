// The colours of a linear, radial or angular gradient.
#include "glaze/color.glsl"

uniform vec4 colors[];  // In the gradient's colour space, premultiplied.
uniform float locations[];
uniform bool locationsGiven;  // Otherwise the colours are evenly spaced.
uniform int colorSpace;       // 0 device, 1 perceptual.

float location(int stop) {
  return locationsGiven ? locations[min(stop, locations.length() - 1)]
                        : float(stop) / float(max(colors.length() - 1, 1));
}

vec4 sRGBFromGradient(vec4 color) {
#ifdef OPAQUE
  color.a = 1.0;
#endif
  return colorSpace == 0 ? color : premultiplied(vec4(sRGBFromPerceptual(unpremultiplied(color)), color.a));
}

// `pixel` is how far `place` moves across one pixel.
//
// Two stops that are closer than that make an edge. Its share of the pixel is blended in sRGB,
// whatever the colour space, as the edge of a shape would be.
vec4 colorAt(float place, float pixel) {
  vec4 color = colors[0];
  vec4 before = colors[0];  // The colour on the near side of the edges in this pixel.
  float shareBefore = 0.0;
  for (int stop = 1; stop < colors.length(); stop++) {
    float start = location(stop - 1);
    float width = locationsGiven ? location(stop) - start : location(1);
    float span = max(max(width, pixel), 1e-6);
    float progress = clamp((place - start - 0.5 * width) / span + 0.5, 0.0, 1.0);
    vec4 change = colors[stop] - colors[stop - 1];
    // The first edge that crosses the pixel is kept apart. Evenly spaced colours have none.
    bool isEdge = locationsGiven && width < pixel && shareBefore == 0.0 && progress > 0.0 && progress < 1.0;
    color += change * (isEdge ? 1.0 : progress);
    before += change * (isEdge ? 0.0 : progress);
    shareBefore = isEdge ? 1.0 - progress : shareBefore;
  }
  vec4 result = sRGBFromGradient(color);
  if (shareBefore > 0.0) result = mix(result, sRGBFromGradient(before), shareBefore);
  return result;
}

// The same, for a place that changes by `slope` for each point.
vec4 colorAt(float place, vec2 slope) { return colorAt(place, length(slope * glazePixelSteps)); }
