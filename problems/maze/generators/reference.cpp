#include "maze/rules.hpp"
#include "search/solver.hpp"

int main(int argc, char** argv) { return search::reference_main<maze::Rules>(argc, argv); }
