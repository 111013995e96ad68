#include "halftwist/player/params.h"

#include <algorithm>

namespace halftwist {

Argument::Argument(std::string_view param, std::string typed)
    : name(param), value(std::move(typed)) {}

const Argument* find_argument(const Arguments& arguments, std::string_view name) {
  for (const Argument& argument : arguments) {
    if (argument.name == name) return &argument;
  }
  return nullptr;
}

void Clean::keep(const void* value, void (*destroy)(const void*), const char* type) {
  value_.reset(value, destroy);
  type_ = type;
}

const Params::Entry& Params::entry(std::string_view name) const {
  const auto found = std::ranges::find(entries_, name, &Entry::name);
  assert(found != entries_.end());
  return *found;
}

bool Params::has(std::string_view name) const {
  return std::ranges::find(entries_, name, &Entry::name) != entries_.end();
}

Params Params::unasked() const {
  Params copy = *this;
  for (Entry& one : copy.entries_) one.given = false;
  return copy;
}

Arguments Params::all() const {
  Arguments arguments;
  for (const Entry& one : entries_) arguments.push_back({one.name, one.value.text()});
  return arguments;
}

void Params::add(std::string_view name, Clean value, bool given) {
  assert(std::ranges::count(entries_, name, &Entry::name) == 0);
  entries_.push_back({name, std::move(value), given});
}

}  // namespace halftwist
