#include "search/validator.hpp"

#include "pots/rules.hpp"

int main(int argc, char** argv) { return search::validator_main<pots::Rules>(argc, argv); }
