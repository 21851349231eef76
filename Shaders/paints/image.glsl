// A picture, centred in the layer.
#include "../pass/footprint.glsl"

uniform sampler2D file;
uniform vec4 fileMapping;  // Scale and offset from positions to the picture's unit square.
uniform int contentMode;   // 0 fills the layer, 1 fits inside it, 2 stretches to it.

vec4 paint(vec2 position) {
  vec2 place = position * fileMapping.xy + fileMapping.zw;
  vec2 within = clamp((0.5 - abs(place - 0.5)) / fileMapping.xy * glaze.scale + 0.5, 0.0, 1.0);
#if defined(IMAGE_FOOTPRINT)
  vec4 color = footprintAverage(file, place, fileMapping.xy, false);
#elif defined(IMAGE_GRID)
  const float TEXELS_A_READ = 1.05;
  vec2 reads = clamp(ceil(footprintTexels(file, fileMapping.xy) / TEXELS_A_READ), 1.0, 12.0);
  vec4 color = gridAverage(file, place, fileMapping.xy, reads, 0.0, false);
#else
  vec4 color = texture(file, place);
#endif
  return color * (contentMode == 1 ? within.x * within.y : 1.0);
}
