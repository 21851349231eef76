// A colour's own gradient: lighter at the top, and the colour itself from 70% down. White cannot
// be lighter, so it holds to 30% down and is darker at the bottom.

uniform vec4 color;

vec4 paint(vec2 position) {
  float down = position.y / glaze.size.y;
  vec3 lifted = mix(0.2 * color.a + 0.86 * color.rgb, color.rgb, clamp(down / 0.7, 0.0, 1.0));
  vec3 shaded = color.rgb * (1.0 - 0.1 * clamp((down - 0.3) / 0.7, 0.0, 1.0));
  // Where SwiftUI changes from one to the other is not known. A ramp keeps animations smooth.
  float least = min(color.r, min(color.g, color.b));
  float whiteness = clamp(10.0 * least / max(color.a, 1e-6) - 8.5, 0.0, 1.0);
  return vec4(mix(min(lifted, color.a), shaded, whiteness), color.a);
}
