#include "puzzle/plain_solver.hpp"
#include "puzzle/reference.hpp"

int main(int argc, char** argv) { return puzzle::reference_main<puzzle::PlainSolver>(argc, argv); }
