#include "puzzle/reference.hpp"

#include "puzzle/fast_solver.hpp"

int main(int argc, char** argv) { return puzzle::reference_main<puzzle::FastSolver>(argc, argv); }
