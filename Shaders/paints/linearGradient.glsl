// Colours along a line, in bands square to it.
#include "stops.glsl"

uniform vec2 startPoint;  // In the layer's unit square.
uniform vec2 endPoint;

vec4 paint(vec2 position) {
  vec2 line = (endPoint - startPoint) * glaze.size;
  vec2 slope = line / max(dot(line, line), 1e-9);
  return colorAt(dot(position - startPoint * glaze.size, slope), slope);
}
