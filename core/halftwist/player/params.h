#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace halftwist {

/// A parameter's name with a value, as text.
struct Argument {
  std::string name;
  std::string value;

  friend bool operator==(const Argument&, const Argument&) = default;
};

using Arguments = std::vector<Argument>;

const Argument* find_argument(const Arguments& arguments, std::string_view name);

/// A figure's parameters once its schema has checked them: every one is there, in its clean form.
class Params {
 public:
  const std::string& text(std::string_view name) const;
  int whole(std::string_view name) const;
  float number(std::string_view name) const;
  bool flag(std::string_view name) const { return text(name) == "true"; }
  std::uint64_t seed() const;

  /// Whether someone asked for the value. Only defaults may depend on this: a link gives them all.
  bool given(std::string_view name) const;

  const Arguments& all() const { return values_; }
  void add(std::string_view name, std::string value, bool given);
  void clear(std::string_view name);

 private:
  Arguments values_;
  std::vector<bool> given_;
};

}  // namespace halftwist
