// A grid of rounded squares. A fragment finds its own tile, so any number of them is one draw.
#include "coverage.glsl"

uniform vec2 lastTile;        // Its column and row.
uniform float side;           // Of a tile, in points.
uniform float pitch;          // From one tile to the next.
uniform sampler2D roundness;  // Each tile's corner radius, as a share of the side, 1,024 to a row.

float tileRadius(vec2 tile) {
  int index = int(tile.y * (lastTile.x + 1.0) + tile.x);
  // A spring can overshoot.
  return side * clamp(texelFetch(roundness, ivec2(index & 1023, index >> 10), 0).r, 0.0, 0.5);
}

float tileCoverage(vec2 tile, vec2 position) {
  vec2 halfSize = vec2(0.5 * side);
  return boxCoverage(position - tile * pitch - halfSize, halfSize, tileRadius(tile));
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
  float radius = tileRadius(nearest);
  float pixel = max(length(glazePixelSteps[0]), length(glazePixelSteps[1]));
  float average = (side * side - 0.8584 * radius * radius) / (pitch * pitch)
      * coverage(sharpBoxDistance(position - 0.5 * glaze.size, 0.5 * glaze.size), 1.0 / pixel);
  sum = mix(average, sum, smoothstep(1.5, 3.0, pitch / pixel));
#endif
  return min(sum, 1.0);
#endif
}
