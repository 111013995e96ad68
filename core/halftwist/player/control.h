#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace halftwist {

/// Where a control stands. The bar, between the picture and the transport row, is for the few that
/// a reader needs to play; it wraps, and takes its height from the picture.
enum class Place : std::uint8_t { More, Bar, Nowhere };

/// A control, as data. The shell draws it, and the element gives it an accessible twin.
struct Control {
  enum class Kind : std::uint8_t { Button, Toggle, Choice, Slider, Text, Lines };

  struct Option {
    std::string value;
    std::string label;

    friend bool operator==(const Option&, const Option&) = default;
  };

  Kind kind = Kind::Button;
  std::string label;  ///< Its accessible name, unique within the figure.
  /// What it asks for. All kinds but a button add a space and the new value: "true" or "false" for
  /// a toggle, an option's value, a number, or the text.
  std::string action;
  std::string value;
  std::string symbol;  ///< Drawn on a button in place of its label, such as "↑".
  std::vector<Option> options;
  double min = 0;  ///< A slider's range and stride.
  double max = 1;
  double stride = 0.01;
  Place place = Place::Bar;
  bool enabled = true;
  bool primary = false;   ///< The one button that a newcomer should press.
  std::string param;      ///< The parameter whose errors belong beside it.
  std::string_view part;  ///< The name of the Part that it is, or is one of.
  std::string help;
  std::string example;  ///< The line of help under a text field.

  static Control button(std::string_view label, std::string_view action, bool enabled = true);

  friend bool operator==(const Control&, const Control&) = default;
};

}  // namespace halftwist
