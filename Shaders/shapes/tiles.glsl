// A grid of rounded squares. A fragment finds its own tile, so any number of them is one draw.
#include "coverage.glsl"

uniform vec2 lastTile;        // Its column and row.
uniform float side;           // Of a tile, in points.
uniform float pitch;          // From one tile to the next.
uniform sampler2D roundness;  // Each tile's corner radius, as a share of the side, 1,024 to a row.
uniform vec2 roundnessTexel;  // The size of one in its unit square.

float tileRadius(vec2 tile) {
  int index = int(tile.y * (lastTile.x + 1.0) + tile.x);
  vec2 place = (vec2(index & 1023, index >> 10) + 0.5) * roundnessTexel;
  // A spring can overshoot.
  return side * clamp(textureLod(roundness, place, 0.0).r, 0.0, 0.5);
}

float tileCoverage(vec2 tile, vec2 position) {
  vec2 halfSize = vec2(0.5 * side);
  return boxCoverage(position - tile * pitch - halfSize, halfSize, tileRadius(tile));
}

// How much of the columns, and of the rows, lies between the grid's start and `position`.
vec2 tileLengthBefore(vec2 position) {
  vec2 tiles = floor(position / pitch);
  return tiles * side + min(position - tiles * pitch, side);
}

// The share of a pixel that columns cover, and that rows do. Each is averaged on its own, so that
// the columns of a floor stay sharp where its rows have run together.
vec2 stripeCoverage(vec2 position, vec2 pixel, vec2 clarity) {
  vec2 from = clamp(position - 0.5 * pixel, vec2(0.0), glaze.size);
  vec2 to = clamp(position + 0.5 * pixel, vec2(0.0), glaze.size);
  vec2 covered = mix((to - from) * side / pitch, tileLengthBefore(to) - tileLengthBefore(from), clarity);
  return covered / max(pixel, 1e-9);
}

float shape(vec2 position) {
  vec2 place = (position - 0.5 * side) / pitch;  // Whole at a tile's centre.
  vec2 nearest = clamp(floor(place + 0.5), vec2(0.0), lastTile);
#ifndef CROWDED_TILES
  return tileCoverage(nearest, position);
#else
  // A pixel can touch four tiles.
  float sum = 0.0;
  for (int corner = 0; corner < 4; corner++) {
    vec2 tile = floor(place) + vec2(corner & 1, corner >> 1);
    vec2 present = clamp(tile, vec2(0.0), lastTile);
    sum += tile == present ? tileCoverage(present, position) : 0.0;
  }
#ifndef STROKE
  // Tiles only a pixel or two apart would beat against the pixels, so they fade to their average.
  mat2 perPixel = transpose(glazePixelSteps);
  vec2 pixel = vec2(length(perPixel[0]), length(perPixel[1]));  // Its width along each axis.
  vec2 clarity = smoothstep(1.5, 3.0, pitch / pixel), stripes = stripeCoverage(position, pixel, clarity);
  float radius = tileRadius(nearest);
  float average = stripes.x * stripes.y * (1.0 - 0.8584 * radius * radius / (side * side));
  sum = mix(average, sum, min(clarity.x, clarity.y));
#endif
  return min(sum, 1.0);
#endif
}
