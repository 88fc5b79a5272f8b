#include "puzzle/tier.hpp"
#include "search/exit_status.hpp"
#include "search/io.hpp"

int main(int argc, char** argv) {
  return search::guarded_main(argc, argv, [](const search::Arguments& arguments) {
    const puzzle::Tier tier = puzzle::Tier::from(arguments);
    const auto fault = tier.fault(search::read_stdin());
    if (!fault) return search::exit_status::valid;
    search::report(*fault);
    return search::exit_status::invalid;
  });
}
