#include "search/checker.hpp"

#include "maze/rules.hpp"

int main(int argc, char** argv) { return search::checker_main<maze::Rules>(argc, argv); }
