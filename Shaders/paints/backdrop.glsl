// What lies beneath the layer. Earlier passes copied it from the picture, and blurred it.
#include "../pass/surface.glsl"

// The columns of the map from the layer's points to the picture's pixels.
uniform vec3 toPictureX, toPictureY, toPictureOrigin;

vec4 paint(vec2 position) {
  vec3 pixel = mat3(toPictureX, toPictureY, toPictureOrigin) * vec3(position, 1.0);
  return surfaceSample(pixel.xy / max(pixel.z, 1e-6));
}
