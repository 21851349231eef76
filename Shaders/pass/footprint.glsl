// The average of a texture over the whole of a pixel, which one read cannot give where the pixel
// spans many texels. It is anisotropic filtering by hand: OpenGL 3.3 has none of its own.
//
// The loops test at their ends, because llvmpipe runs all of a body once more after a test at its
// top has failed.

// `perPoint` is how far `place` moves for a point. Outside its unit square, the texture is clear
// if `isBounded`, and otherwise extends its edge.
vec4 footprintAverage(sampler2D image, vec2 place, vec2 perPoint, bool isBounded) {
  const float MOST_READS = 12.0;  // Along the pixel's longer side. Mipmaps take up the rest.
  vec2 across = glazePixelSteps[0] * perPoint, down = glazePixelSteps[1] * perPoint;
  vec2 size = vec2(textureSize(image, 0));
  vec2 texels = vec2(length(across * size), length(down * size));
  float coarseness = max(0.5 * min(texels.x, texels.y), max(texels.x, texels.y) / MOST_READS);
  float level = ceil(log2(max(coarseness, 1.0)) - 0.3);
  vec2 reads = clamp(ceil(texels / exp2(level)), 1.0, MOST_READS);

  vec4 sum = vec4(0.0);
  float row = 0.5;
  do {
    float column = 0.5;
    do {
      vec2 at = place + (column / reads.x - 0.5) * across + (row / reads.y - 0.5) * down;
      bool isClear = isBounded && at != clamp(at, 0.0, 1.0);
      sum += isClear ? vec4(0.0) : textureLod(image, at, level);
    } while (++column < reads.x);
  } while (++row < reads.y);
  return sum / (reads.x * reads.y);
}

// The same for a pixel that is no more than a texel or so wide, however long it is.
vec4 lineAverage(sampler2D image, vec2 place, vec2 perPoint) {
  const float TEXELS_A_READ = 1.25;
  vec2 across = glazePixelSteps[0] * perPoint, down = glazePixelSteps[1] * perPoint;
  vec2 size = vec2(textureSize(image, 0));
  vec2 squares = vec2(dot(across * size, across * size), dot(down * size, down * size));
  float reads = clamp(ceil(sqrt(max(squares.x, squares.y)) / TEXELS_A_READ), 1.0, 8.0);
  vec2 stride = (squares.x > squares.y ? across : down) / reads;

  vec2 at = place - 0.5 * (reads - 1.0) * stride;
  vec4 sum = vec4(0.0);
  float left = reads;
  do {
    sum += textureLod(image, at, 0.0);
    at += stride;
  } while (--left > 0.0);
  return sum / reads;
}
