#include "search/checker.hpp"

#include "pots/rules.hpp"

int main(int argc, char** argv) { return search::checker_main<pots::Rules>(argc, argv); }
