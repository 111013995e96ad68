#include "halftwist/player/params.h"

#include "halftwist/base/text.h"

namespace halftwist {

const Argument* find_argument(const Arguments& arguments, std::string_view name) {
  for (const Argument& argument : arguments) {
    if (argument.name == name) return &argument;
  }
  return nullptr;
}

const std::string& Params::text(std::string_view name) const {
  static const std::string absent;
  const Argument* argument = find_argument(values_, name);
  return argument != nullptr ? argument->value : absent;
}

int Params::whole(std::string_view name) const {
  return static_cast<int>(parse_whole(text(name)).value_or(0));
}

float Params::number(std::string_view name) const {
  return static_cast<float>(parse_number(text(name)).value_or(0));
}

std::uint64_t Params::seed() const {
  return parse_whole(text("seed")).value_or(0);
}

bool Params::given(std::string_view name) const {
  const Argument* argument = find_argument(values_, name);
  return argument != nullptr && given_[argument - values_.data()];
}

void Params::add(std::string_view name, std::string value, bool given) {
  values_.push_back({std::string(name), std::move(value)});
  given_.push_back(given);
}

void Params::clear(std::string_view name) {
  for (Argument& argument : values_) {
    if (argument.name == name) argument.value.clear();
  }
}

}  // namespace halftwist
