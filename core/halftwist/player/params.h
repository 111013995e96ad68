#pragma once

#include <cassert>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "halftwist/math/result.h"

namespace halftwist {

/// The handle of a parameter whose value is a `Value`. It serves wherever its name would.
template <class Value>
struct Key {
  std::string_view name;

  constexpr operator std::string_view() const { return name; }
};

/// A parameter's name with a value, as text.
struct Argument {
  Argument(std::string_view param, std::string typed);

  std::string name;
  std::string value;

  friend bool operator==(const Argument&, const Argument&) = default;
};

using Arguments = std::vector<Argument>;

const Argument* find_argument(const Arguments& arguments, std::string_view name);

/// A value that has been checked: the one spelling that links and exports use, and what it means.
class Clean {
 public:
  /// The spelling alone. A schema adds the meaning for the kinds that it knows.
  explicit Clean(std::string spelling) : text_(std::move(spelling)) {}

  template <class Value>
  Clean(std::string spelling, const Value& value) : text_(std::move(spelling)) {
    keep(
        new Value(value), [](const void* kept) { delete static_cast<const Value*>(kept); },
        &kTag<Value>);
  }

  const std::string& text() const { return text_; }
  bool has_value() const { return value_ != nullptr; }

  /// It must have been made from a `Value`.
  template <class Value>
  const Value& as() const {
    assert(type_ == &kTag<Value>);
    return *static_cast<const Value*>(value_.get());
  }

 private:
  /// Its address stands for a type, since the module is built without RTTI.
  template <class Value>
  static constexpr char kTag = 0;

  void keep(const void* value, void (*destroy)(const void*), const char* type);

  std::string text_;
  std::shared_ptr<const void> value_;
  const char* type_ = nullptr;
};

/// What a parser gave, spelt by its `to_text`.
template <class Value>
Result<Clean> cleaned(const Result<Value>& parsed) {
  if (!parsed) return parsed.error();
  return Clean(to_text(*parsed), *parsed);
}

/// A figure's parameters once its schema has checked them: every one is there, read once.
/// Whatever names a parameter must name one of them.
class Params {
 public:
  /// A choice may be read as an enum, and anything as its text. A reference lasts as long as these
  /// Params, which a figure's do only until its next `redisplay`.
  template <class Value>
  decltype(auto) operator[](Key<Value> key) const {
    if constexpr (std::is_enum_v<Value>) {
      return static_cast<Value>(at(key).template as<int>());
    } else if constexpr (std::is_same_v<Value, std::string>) {
      return text(key);
    } else {
      return at(key).template as<Value>();
    }
  }

  bool has(std::string_view name) const;
  const Clean& at(std::string_view name) const { return entry(name).value; }
  const std::string& text(std::string_view name) const { return at(name).text(); }

  /// Whether someone asked for the value. Only defaults may depend on this: a link gives them all.
  bool given(std::string_view name) const { return entry(name).given; }
  /// The same values, as if nobody had asked for any.
  Params unasked() const;

  Arguments all() const;
  /// The name must outlive this, as a schema's does.
  void add(std::string_view name, Clean value, bool given);

 private:
  struct Entry {
    std::string_view name;
    Clean value;
    bool given = false;
  };

  const Entry& entry(std::string_view name) const;

  std::vector<Entry> entries_;
};

}  // namespace halftwist
