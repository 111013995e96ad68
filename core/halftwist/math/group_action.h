#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace halftwist {

/// Burnside's lemma: the number of classes is the mean number of things that a symmetry fixes.
struct BurnsideSum {
  std::vector<std::int64_t> fixed;  ///< A term for each element, in the group's order.

  std::int64_t total() const {
    std::int64_t sum = 0;
    for (const std::int64_t term : fixed) sum += term;
    return sum;
  }
  std::int64_t classes() const { return total() / std::ssize(fixed); }
};

/// How an element acts unless told otherwise: it is itself a function.
struct ByCalling {
  auto operator()(const auto& element, const auto& thing) const { return element(thing); }
};

/// A choice of which symmetries make two things the same.
///
/// `elements` lists a whole finite group, the identity too, each element once, and
/// `act(element, thing)` returns the moved thing. Things need `==` and `<`. Each method moves its
/// thing once by every element.
template <class Element, class Act = ByCalling>
class GroupAction {
 public:
  explicit GroupAction(std::vector<Element> elements, Act act = {})
      : elements_(std::move(elements)), act_(std::move(act)) {}

  const std::vector<Element>& elements() const { return elements_; }

  /// The least thing that is the same as this one, which names their class.
  template <class Thing>
  Thing canonical(const Thing& thing) const {
    Thing least = thing;
    for (const Element& element : elements_) {
      Thing image = act_(element, thing);
      if (image < least) least = std::move(image);
    }
    return least;
  }

  /// The thing's class: its distinct images, least first.
  template <class Thing>
  std::vector<Thing> orbit(const Thing& thing) const {
    std::vector<Thing> images;
    for (const Element& element : elements_) {
      Thing image = act_(element, thing);
      const auto place = std::lower_bound(images.begin(), images.end(), image);
      if (place == images.end() || image < *place) images.insert(place, std::move(image));
    }
    return images;
  }

  /// The thing's own symmetries: the elements that leave it as it is, in the group's order.
  template <class Thing>
  std::vector<Element> stabiliser(const Thing& thing) const {
    std::vector<Element> fixing;
    for (const Element& element : elements_) {
      if (act_(element, thing) == thing) fixing.push_back(element);
    }
    return fixing;
  }

  /// Counts classes without listing them. `count_fixed(element)` is how many things it fixes.
  BurnsideSum burnside(const auto& count_fixed) const {
    BurnsideSum sum;
    for (const Element& element : elements_) sum.fixed.push_back(count_fixed(element));
    return sum;
  }

 private:
  std::vector<Element> elements_;
  [[no_unique_address]] Act act_;
};

}  // namespace halftwist
