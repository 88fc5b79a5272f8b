#include "search/validator.hpp"

#include "maze/rules.hpp"

int main(int argc, char** argv) { return search::validator_main<maze::Rules>(argc, argv); }
