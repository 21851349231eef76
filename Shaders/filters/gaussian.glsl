// One direction of a Gaussian blur. Positions are in texels.
#include "../pass/surface.glsl"

uniform vec2 stride;      // One texel along the blur.
uniform float deviation;  // In texels.

vec4 paint(vec2 position) {
  vec2 center = surfacePlace(position), texel = stride * surfaceMapping.xy;
  vec4 sum = textureLod(surface, center, 0.0);
  float total = 1.0, falloff = -0.5 / max(deviation * deviation, 1e-4);
  // One filtered read between two texels weighs both. See `footprint.glsl` for the loop's form.
  float near = 1.0;
  do {
    vec2 weights = exp(falloff * vec2(near * near, (near + 1.0) * (near + 1.0))) + 1e-20;
    float weight = weights.x + weights.y;
    vec2 reach = texel * (near + weights.y / weight);
    sum += weight * (textureLod(surface, center - reach, 0.0) + textureLod(surface, center + reach, 0.0));
    total += 2.0 * weight;
    near += 2.0;
  } while (near < 3.6 * deviation + 1.0);
  return sum / total;
}
