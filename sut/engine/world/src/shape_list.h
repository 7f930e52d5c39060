// The registered components of one world that have a collision shape.
#pragma once

#include <vector>

class AActor;
class UPrimitiveComponent;

namespace poolcheck::engine {

class ShapeList {
public:
    void add(UPrimitiveComponent& shape);
    void remove(UPrimitiveComponent& shape);
    /// The actor has been kept apart, or it has lost its creator, or its helpers have.
    void apartness_changed(const AActor& actor);

    const std::vector<UPrimitiveComponent*>& all() const { return all_; }
    /// Those that this shape may touch as it moves. A crowd that is kept apart thus costs no work for each pair.
    const std::vector<UPrimitiveComponent*>& met_by(const UPrimitiveComponent& moving);

private:
    std::vector<UPrimitiveComponent*> all_;
    std::vector<UPrimitiveComponent*> met_by_all_;
    bool is_stale_ = false;
};

}  // namespace poolcheck::engine
