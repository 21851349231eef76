// Colours in rings.
#include "stops.glsl"

uniform vec2 center;        // In the layer's unit square.
uniform float startRadius;  // Points.
uniform float endRadius;
uniform bool endRadiusGiven;

vec4 paint(vec2 position) {
  float span = (endRadiusGiven ? endRadius : 0.5 * min(glaze.size.x, glaze.size.y)) - startRadius;
  vec2 ray = position - center * glaze.size + 1e-6;  // The centre needs a direction too.
  float perPoint = 1.0 / (abs(span) > 1e-6 ? span : 1e-6);
  return colorAt((length(ray) - startRadius) * perPoint, normalize(ray) * perPoint);
}
