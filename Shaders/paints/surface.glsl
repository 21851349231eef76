// What an earlier pass drew: a group, a blurred layer, a mask, or many shadows in one.
#include "../pass/surface.glsl"

vec4 paint(vec2 position) { return surfaceAverage(position); }
