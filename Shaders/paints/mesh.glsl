// A mesh gradient's colour, within one small cell of a Coons patch.
//
// mesh.vert gives each corner of the cell its colour and the colour's slopes. Blending the three
// corners' tangent planes, each at half its slope, is exact for any quadratic; the cells are small
// enough that the cubic remainder does not show. That takes three varyings, where the patch's own
// coefficients would take twelve.
#include "glaze/color.glsl"
#include "meshVarying.glsl"

MESH_VARYING in vec4 meshLevel;   // rgb at the patch's origin, and the place across it.
MESH_VARYING in vec4 meshAcross;  // Half of rgb's slope across, and the place down.
MESH_VARYING in vec3 meshDown;    // Half of rgb's slope down.
#ifdef TRANSLUCENT_MESH
MESH_VARYING in vec3 meshAlpha;   // The same three for alpha.
#endif

vec4 paint(vec2 position) {
  float x = meshLevel.w, y = meshAcross.w;
  vec4 color = vec4(meshLevel.rgb + x * meshAcross.rgb + y * meshDown, 1.0);
#ifdef TRANSLUCENT_MESH
  color.a = meshAlpha.x + x * meshAlpha.y + y * meshAlpha.z;
#endif
  // A Coons patch overshoots its edges' colours.
  float alpha = clamp(color.a, 0.0, 1.0);
#if defined(PERCEPTUAL_MESH)
  return vec4(sRGBFromPerceptual(unpremultiplied(color)) * alpha, alpha);
#elif defined(PLAIN_MESH)
  return color;
#else
  return vec4(clamp(color.rgb, 0.0, alpha), alpha);
#endif
}
