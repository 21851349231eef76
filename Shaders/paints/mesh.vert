// Places one grid point of one Coons patch. An instance is a patch, and patches go row by row.
#include "meshVarying.glsl"

// Three texels a vertex: position and trailing slope; position and leading slope; the other two.
uniform sampler2D points;
// Three texels a vertex: colour; its slope along u; its slope along v.
uniform sampler2D tints;
uniform vec2 texel;        // The size of one in their unit square.
uniform vec2 patches;      // Across and down.
uniform vec2 cells;        // Across and down a patch.
uniform float smoothing;   // 1 for cubic colour, 0 for bilinear.
uniform bool fitsToPosition;  // Whether slopes are taken over position, or over (u, v).
uniform vec2 margin;       // How far to draw past the border, for smooth edges, in the unit square.

MESH_VARYING out vec4 meshLevel;
MESH_VARYING out vec4 meshAcross;
MESH_VARYING out vec3 meshDown;
#ifdef TRANSLUCENT_MESH
MESH_VARYING out vec3 meshAlpha;
#endif
#ifdef MESH_OUTLINE
out vec4 meshBorders;  // Grid distances to the left, top, right and bottom borders.
#endif

struct Jet { vec4 value, alongU, alongV; };

// A cubic edge less its chord, and the slope of that, from the cubic's slopes at its ends.
void bow(vec4 chord, vec4 startSlope, vec4 endSlope, float t, out vec4 value, out vec4 slope) {
  vec4 start = startSlope - chord, end = chord - endSlope;
  value = t * (1.0 - t) * mix(start, end, t);
  slope = start * (1.0 - t) * (1.0 - 3.0 * t) + end * t * (2.0 - 3.0 * t);
}

// The corners are in the order (0, 0), (1, 0), (0, 1), (1, 1).
Jet coons(vec4 corner[4], vec4 slopeU[4], vec4 slopeV[4], float bowing, vec2 place) {
  vec4 top, bottom, left, right, topSlope, bottomSlope, leftSlope, rightSlope;
  vec4 upper = corner[1] - corner[0], lower = corner[3] - corner[2];
  bow(upper, slopeU[0], slopeU[1], place.x, top, topSlope);
  bow(lower, slopeU[2], slopeU[3], place.x, bottom, bottomSlope);
  bow(corner[2] - corner[0], slopeV[0], slopeV[2], place.y, left, leftSlope);
  bow(corner[3] - corner[1], slopeV[1], slopeV[3], place.y, right, rightSlope);
  vec4 above = corner[0] + place.x * upper + bowing * top;
  vec4 below = corner[2] + place.x * lower + bowing * bottom;
  return Jet(
      mix(above, below, place.y) + bowing * mix(left, right, place.x),
      mix(upper + bowing * topSlope, lower + bowing * bottomSlope, place.y) + bowing * (right - left),
      below - above + bowing * mix(leftSlope, rightSlope, place.x));
}

vec4 data(sampler2D table, ivec2 place) { return textureLod(table, (vec2(place) + 0.5) * texel, 0.0); }

// In floats, as few processors can divide integers in parallel.
ivec2 columnAndRow(int index, float rowLength) {
  int row = int((float(index) + 0.5) / rowLength);
  return ivec2(index - row * int(rowLength), row);
}

void main() {
  ivec2 count = ivec2(cells), patchCount = ivec2(patches);
  ivec2 origin = columnAndRow(gl_InstanceID, patches.x);
  ivec2 point = columnAndRow(gl_VertexID, cells.x + 1.0);

  // Work from the nearest corner. Two patches then compute their shared edge with the same
  // operations on the same numbers, and no rounding can open a crack between them.
  ivec2 isMirrored = ivec2(greaterThan(2 * point, count));
  vec2 direction = vec2(1 - 2 * isMirrored);
  vec2 place = vec2(abs(isMirrored * count - point)) / cells;

  vec4 position[4], positionU[4], positionV[4], color[4], colorU[4], colorV[4];
  for (int corner = 0; corner < 4; corner++) {
    ivec2 side = ivec2(corner & 1, corner >> 1) ^ isMirrored;
    ivec2 first = (origin + side) * ivec2(3, 1);
    vec4 across = data(points, first + ivec2(side.x, 0));
    vec4 down = data(points, first + ivec2(2, 0));
    position[corner] = across.xyxy;
    positionU[corner] = direction.x * across.zwzw;
    positionV[corner] = direction.y * (side.y == 0 ? down.zwzw : down.xyxy);
    color[corner] = data(tints, first);
    colorU[corner] = direction.x * data(tints, first + ivec2(1, 0));
    colorV[corner] = direction.y * data(tints, first + ivec2(2, 0));
  }
  Jet where = coons(position, positionU, positionV, 1.0, place);
  Jet tint = coons(color, colorU, colorV, smoothing, place);

  // A point on the mesh's border steps outward along the patch.
  ivec2 gridPoint = origin * count + point;
  vec2 isOnBorder = vec2(equal(gridPoint, isMirrored * patchCount * count));
  vec2 speed = vec2(length(where.alongU.xy / margin), length(where.alongV.xy / margin));
  vec2 outward = -isOnBorder / max(speed, 1.0);
  vec2 unit = where.value.xy + outward.x * where.alongU.xy + outward.y * where.alongV.xy;
  vec4 value = tint.value + outward.x * tint.alongU + outward.y * tint.alongV;

  vec2 uv = vec2(isMirrored) + direction * (place + outward);
  vec2 fitPlace = fitsToPosition ? unit * patches - vec2(origin) : uv;
  // How that place moves with u and v. Inverting it gives the colour's slopes over the place.
  vec2 byU = fitsToPosition ? where.alongU.xy * patches : vec2(direction.x, 0.0);
  vec2 byV = fitsToPosition ? where.alongV.xy * patches : vec2(0.0, direction.y);
  float area = byU.x * byV.y - byU.y * byV.x;
  float halfPerArea = 0.5 * area / (area * area + 1e-4 * dot(byU, byU) * dot(byV, byV) + 1e-20);
  vec4 halfAcross = (tint.alongU * byV.y - tint.alongV * byU.y) * halfPerArea;
  vec4 halfDown = (tint.alongV * byU.x - tint.alongU * byV.x) * halfPerArea;
  vec4 level = value - fitPlace.x * halfAcross - fitPlace.y * halfDown;
  meshLevel = vec4(level.rgb, fitPlace.x);
  meshAcross = vec4(halfAcross.rgb, fitPlace.y);
  meshDown = halfDown.rgb;
#ifdef TRANSLUCENT_MESH
  meshAlpha = vec3(level.a, halfAcross.a, halfDown.a);
#endif
#ifdef MESH_OUTLINE
  meshBorders = vec4(vec2(origin) + uv, patches - vec2(origin) - uv);
#endif
  emit(unit * glaze.size);
}
