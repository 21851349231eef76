// What an earlier pass drew: a group, a blurred layer, or many shadows in one.
#include "../pass/surface.glsl"

vec4 paint(vec2 position) { return surfaceAverage(position); }
