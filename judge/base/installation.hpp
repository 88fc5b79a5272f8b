#pragma once

#include "base/files.hpp"

namespace judge {

/// Where the product's parts are. The build tree has the layout of an installed prefix.
struct Installation {
  fs::path prefix;

  /// The prefix whose bin/ holds the running executable.
  static Installation of_this_program();

  fs::path launcher() const { return prefix / "libexec/judge/judge-launcher"; }
  fs::path prebuilt() const { return prefix / "libexec/judge/prebuilt"; }
  fs::path shared() const { return prefix / "share/judge"; }
  fs::path languages() const { return shared() / "languages.yaml"; }
  fs::path rules() const { return shared() / "rules.yaml"; }
  fs::path translations() const { return shared() / "translations"; }
  fs::path reference() const { return shared() / "reference"; }
  fs::path problems() const { return shared() / "problems"; }
  fs::path starter() const { return shared() / "template"; }
};

/// `$XDG_CACHE_HOME/judge` and `$XDG_CONFIG_HOME/judge`, by default under the home folder.
fs::path cache_folder();
fs::path config_folder();

}  // namespace judge
