#include "search/visualizer.hpp"

#include "pots/picture.hpp"

int main(int argc, char** argv) { return search::visualizer_main(argc, argv, pots::picture); }
