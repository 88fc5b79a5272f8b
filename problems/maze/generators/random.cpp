#include "maze/generate.hpp"
#include "search/generator.hpp"

int main(int argc, char** argv) { return search::generator_main(argc, argv, maze::generate); }
