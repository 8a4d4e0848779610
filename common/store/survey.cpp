#include "common/store/survey.hpp"

#include <utility>

namespace cubestar {

Survey::Survey(DatabaseFiles database, Check check, const PassMaker& makePass)
    : files(std::move(database)) {
  const auto faultOf = [&](const std::function<void()>& examine) -> std::string {
    try {
      examine();
      return "";
    } catch (const OutdatedError& error) {
      return outdatedFault = error.what();
    } catch (const DatabaseError& error) {
      return error.what();
    }
  };
  archiveFault = faultOf([&] {
    Archive opened(files);
    if (check == Check::Everything) {
      opened.check(makePass("checking " + files.archive.filename().string()));
    }
    archive.emplace(std::move(opened));
  });
  imageFault = faultOf([&] {
    const Pass pass = makePass("checking " + files.image.filename().string());
    const auto opened = std::make_shared<const Image>(files, pass.threads);
    if (archive) opened->requireMatch(*archive);
    if (check != Check::Headers) opened->checkInFull(pass);
    image = opened;
  });
}

std::vector<std::string> Survey::damage() const {
  std::vector<std::string> faults;
  if (!archive) faults.push_back(archiveFault);
  if (!image && isThere(files.image)) faults.push_back(imageFault);
  return faults;
}

}  // namespace cubestar
