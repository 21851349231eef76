// Colour. Unless a name says otherwise, colours are gamma-encoded sRGB with premultiplied alpha.

vec4 premultiplied(vec4 straight) { return vec4(straight.rgb * straight.a, straight.a); }

vec3 unpremultiplied(vec4 color) { return color.rgb / max(color.a, 1e-6); }

vec4 over(vec4 top, vec4 bottom) { return top + bottom * (1.0 - top.a); }

float luminance(vec3 rgb) { return dot(rgb, vec3(0.2126, 0.7152, 0.0722)); }

vec3 linearFromSRGB(vec3 rgb) {
  return mix(rgb / 12.92, pow((max(rgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, rgb));
}

// Clamps to the gamut. A polynomial in the fourth root stands in for pow, which costs a software
// renderer as much as the rest of a mesh; it is within 0.01 of an 8-bit level.
vec3 sRGBFromLinear(vec3 light) {
  light = clamp(light, 0.0, 1.0);
  vec3 root2 = sqrt(light), root4 = sqrt(root2);
  vec3 even = -0.06134003 + 1.25540936 * root2 + 0.28953769 * light;
  vec3 odd = 0.16202468 - 0.57748985 * root2 - 0.06814842 * light;
  return mix(even + odd * root4, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

// From the cube roots of Oklab's cone responses, which is where `perceptual` interpolates.
vec3 sRGBFromPerceptual(vec3 roots) {
  vec3 cones = roots * roots * roots;
  return sRGBFromLinear(vec3(
      dot(cones, vec3(4.0767416621, -3.3077115913, 0.2309699292)),
      dot(cones, vec3(-1.2684380046, 2.6097574011, -0.3413193965)),
      dot(cones, vec3(-0.0041960863, -0.7034186147, 1.7076147010))));
}

// Hue, saturation and brightness each run from 0 to 1.
vec3 sRGBFromHSB(vec3 hsb) {
  vec3 pure = clamp(abs(fract(hsb.x + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
  return hsb.z * mix(vec3(1.0), pure, hsb.y);
}
