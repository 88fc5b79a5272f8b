#include "search/visualizer.hpp"

#include "maze/picture.hpp"

int main(int argc, char** argv) { return search::visualizer_main(argc, argv, maze::picture); }
