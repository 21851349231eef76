// A blur that does not fade at its edges. Dividing by alpha weighs only what the layer drew.
#include "../pass/surface.glsl"

uniform float peakAlpha;  // The most that the blur can leave of the layer's alpha.

vec4 paint(vec2 position) {
  const float FAINTEST = 0.004;  // Under this share of the peak, the colour fades to black.
  vec4 color = surfaceSample(position);
  return vec4(color.rgb / max(color.a, max(FAINTEST * peakAlpha, 1e-30)), 1.0);
}
