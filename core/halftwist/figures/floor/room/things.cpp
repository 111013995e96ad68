#include "halftwist/figures/floor/room/things.h"

#include "halftwist/figures/floor/room/solid_robot.h"

namespace halftwist {

std::vector<Token> things_on(const Mesh& mesh, const Floor& floor, const RoomPicture& picture,
                             ThingsOptions options) {
  std::vector<Token> tokens;
  for (const RoomPicture::Robot& robot : picture.robots) {
    tokens.push_back(robot_token(mesh, floor, robot, 1 / options.pixels));
  }
  return tokens;
}

}  // namespace halftwist
