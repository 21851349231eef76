// Turns each colour about the greys, by the matrix of SVG's `hueRotate`.
#include "glaze/blend.glsl"

uniform float angle;  // Degrees, from red toward yellow.

vec4 colorEffect(vec2 position, vec4 color) {
  vec3 rgb = straightRGB(color);
  float luma = dot(rgb, vec3(0.213, 0.715, 0.072));
  vec3 quarterTurn = vec3(
      dot(rgb, vec3(-0.213, -0.715, 0.928)),
      dot(rgb, vec3(0.143, 0.140, -0.283)),
      dot(rgb, vec3(-0.787, 0.715, 0.072)));
  float turn = radians(mod(angle, 360.0));
  return withRGB(color, luma + (rgb - luma) * cos(turn) + quarterTurn * sin(turn));
}
