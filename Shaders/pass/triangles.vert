// Places triangles that Swift has cut to cover a layer.

layout(location = 0) in vec2 point;

void main() { emit(point); }
