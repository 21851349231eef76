// The average of a texture over the whole of a pixel, which one read cannot give where the pixel
// spans many texels. It is anisotropic filtering by hand: OpenGL 3.3 has none of its own.
//
// In each function, `perPoint` is how far `place` moves for a point. Outside its unit square, the
// texture is clear if `isBounded`, and otherwise extends its edge.

// How many texels the pixel spans along each of its sides.
vec2 footprintTexels(sampler2D image, vec2 perPoint) {
  vec2 texelsAPoint = perPoint * vec2(textureSize(image, 0));
  return vec2(length(glazePixelSteps[0] * texelsAPoint), length(glazePixelSteps[1] * texelsAPoint));
}

// So many `reads` across the pixel and down it, from one level of mipmaps.
vec4 gridAverage(sampler2D image, vec2 place, vec2 perPoint, vec2 reads, float level, bool isBounded) {
  vec2 share = 1.0 / reads;
  vec2 across = glazePixelSteps[0] * perPoint * share.x, down = glazePixelSteps[1] * perPoint * share.y;
  vec2 at = place - 0.5 * ((reads.x - 1.0) * across + (reads.y - 1.0) * down);
  vec4 sum = vec4(0.0);
  // It is one loop, tested at its end. llvmpipe runs all of a body once more after a test at its top
  // has failed, and takes three times as long over nested loops.
  vec2 toNextRow = down - (reads.x - 1.0) * across;
  float column = 0.0, readsLeft = reads.x * reads.y;
  do {
    bool isClear = isBounded && at != clamp(at, 0.0, 1.0);
    sum += textureLod(image, at, level) * (isClear ? 0.0 : 1.0);
    bool endsRow = ++column == reads.x;
    at += endsRow ? toNextRow : across;
    column = endsRow ? 0.0 : column;
  } while (--readsLeft > 0.0);
  return sum * share.x * share.y;
}

vec4 footprintAverage(sampler2D image, vec2 place, vec2 perPoint, bool isBounded) {
  const float MOST_READS = 12.0;  // Along the pixel's longer side. Mipmaps take up the rest.
  vec2 texels = footprintTexels(image, perPoint);
  float coarseness = max(0.5 * min(texels.x, texels.y), max(texels.x, texels.y) / MOST_READS);
  float level = ceil(log2(max(coarseness, 1.0)) - 0.3);
  vec2 reads = clamp(ceil(texels / exp2(level)), 1.0, MOST_READS);
  return gridAverage(image, place, perPoint, reads, level, isBounded);
}
