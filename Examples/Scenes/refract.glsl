// A round piece of glass: it magnifies, bends the light at its rim, and catches a highlight.
#include "glaze/color.glsl"

uniform float zoom;        // 1...2 = 1.12 At its centre
uniform float bend;        // 0...1 = 0.42 How strongly the rim refracts
uniform float dispersion;  // 0...0.3 = 0.1 How much more blue bends than red

vec4 layerEffect(vec2 position) {
  vec2 center = 0.5 * glaze.size, offset = position - center;
  float radius = min(center.x, center.y), edge = min(length(offset) / radius, 1.0);
  // The surface is flat in the middle, and falls away like a sphere at the rim.
  float steepness = 1.0 - sqrt(1.0 - pow(edge, 5.0));
  vec2 seen = center + offset / zoom, pull = -offset * bend * steepness;
  vec3 glass = vec3(
      layer(seen + pull * (1.0 - dispersion)).r, layer(seen + pull).g,
      layer(seen + pull * (1.0 + dispersion)).b);

  float facing = dot(offset / radius, vec2(-0.6, -0.8));
  float gleam = 0.05 + steepness * (0.1 + 0.8 * pow(abs(facing), 6.0));
  return over(vec4(gleam), vec4(glass, 1.0)) * layer(position).a;
}
