// The mean of four bilinear reads, for drawing a surface smaller. Positions are in the target's texels.
#include "../pass/surface.glsl"

uniform vec2 stride;  // From the centre to each read.

vec4 paint(vec2 position) {
  vec2 other = vec2(stride.x, -stride.y);
  return 0.25 * (surfaceSample(position - stride) + surfaceSample(position + stride)
               + surfaceSample(position - other) + surfaceSample(position + other));
}
