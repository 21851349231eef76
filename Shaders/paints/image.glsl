// A picture, centred in the layer.
#include "../pass/footprint.glsl"

uniform sampler2D file;
uniform vec2 fileSize;    // Pixels.
uniform int contentMode;  // 0 fills the layer, 1 fits inside it, 2 stretches to it.

vec4 paint(vec2 position) {
  vec2 zoom = glaze.size / fileSize;
  if (contentMode == 0) zoom = vec2(max(zoom.x, zoom.y));
  if (contentMode == 1) zoom = vec2(min(zoom.x, zoom.y));
  vec2 size = fileSize * zoom, offset = position - 0.5 * glaze.size;
  vec2 within = clamp((0.5 * size - abs(offset)) * glaze.scale + 0.5, 0.0, 1.0);
  vec2 place = offset / size + 0.5;
#if defined(IMAGE_FOOTPRINT)
  vec4 color = footprintAverage(file, place, 1.0 / size, false);
#elif defined(IMAGE_LINE)
  vec4 color = lineAverage(file, place, 1.0 / size);
#else
  vec4 color = texture(file, place);
#endif
  return color * (contentMode == 1 ? within.x * within.y : 1.0);
}
