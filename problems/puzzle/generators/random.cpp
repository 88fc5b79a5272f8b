#include "puzzle/generate.hpp"
#include "search/io.hpp"

int main(int argc, char** argv) {
  return search::guarded_main(argc, argv, [](const search::Arguments& arguments) {
    search::write_stdout(puzzle::generate(arguments).write());
    return 0;
  });
}
