// Lists every valid input, by its larger pot and then in lexicographic order.

#include "search/all_inputs.hpp"

#include "pots/rules.hpp"

int main(int argc, char** argv) {
  return search::all_inputs_main(argc, argv, [](search::InputList& list) {
    for (int larger = 1; larger <= pots::max_capacity; ++larger) {
      for (int a = 1; a <= larger; ++a) {
        for (int b = a == larger ? 1 : larger; b <= larger; ++b) {
          for (int c = 1; c <= larger; ++c) {
            list.add([&] {
              return std::to_string(a) + ' ' + std::to_string(b) + ' ' + std::to_string(c) + '\n';
            });
          }
        }
      }
    }
  });
}
