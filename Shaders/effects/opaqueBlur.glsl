// A blur that does not fade at its edges. Dividing by alpha weighs only what the layer drew.
#include "../pass/surface.glsl"

vec4 paint(vec2 position) {
  const float FAINTEST = 0.004;  // Where less than this was drawn, the colour fades to black.
  vec4 color = surfaceSample(position);
  return vec4(color.rgb / max(color.a, FAINTEST), 1.0);
}
