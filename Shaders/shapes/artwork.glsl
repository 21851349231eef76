// Text, an SVG or a picture's alpha, drawn beforehand at the resolution that it is seen at.
#include "../pass/surface.glsl"

float shape(vec2 position) { return surfaceAverage(position).r; }
