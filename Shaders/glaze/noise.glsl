// Noise, all of it in [0, 1).

// A different value for each cell and seed. Integer arithmetic makes it the same on every GPU.
// The shifts are unsigned because NVIDIA's Cg-based compiler wants both sides to have one type.
float hashNoise(ivec2 cell, int seed) {
  uint bits = uint(cell.x) * 0x9E3779B1u ^ (uint(cell.y) * 0x85EBCA77u + uint(seed) * 0xC2B2AE3Du);
  bits = (bits ^ bits >> 16u) * 0x7FEB352Du;
  bits = (bits ^ bits >> 15u) * 0x846CA68Bu;
  return float(int(bits >> 8u)) / 16777216.0;
}

// The well-known sine hash. Its look depends on the GPU's precision for large angles.
float classicNoise(vec2 position, vec3 constants) {
  return fract(sin(dot(position, constants.xy)) * constants.z);
}

// Spreads its values as evenly as can be among neighbouring pixels, which suits dither.
// The factors are 1/ρ and 1/ρ², where ρ is the plastic number.
float evenNoise(vec2 pixel) { return fract(dot(pixel, vec2(0.75487767, 0.56984029))); }

// Smooth hills and valleys, about one unit across.
float valueNoise(vec2 position) {
  ivec2 cell = ivec2(floor(position));
  vec2 t = fract(position);
  t = t * t * t * (t * (6.0 * t - 15.0) + 10.0);
  return mix(mix(hashNoise(cell, 0), hashNoise(cell + ivec2(1, 0), 0), t.x),
             mix(hashNoise(cell + ivec2(0, 1), 0), hashNoise(cell + 1, 0), t.x), t.y);
}

// Octaves of value noise, each twice as fine and half as strong as the last.
float fractalNoise(vec2 position, int octaves) {
  float sum = 0.0, total = 0.0, strength = 1.0;
  for (int octave = 0; octave < octaves; octave++) {
    sum += strength * valueNoise(position);
    total += strength;
    strength *= 0.5;
    position = mat2(1.6, 1.2, -1.2, 1.6) * position;  // Turning hides the grid.
  }
  return sum / max(total, 1e-6);
}
