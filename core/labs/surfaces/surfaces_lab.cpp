#include "core/labs/surfaces/surfaces_lab.h"

#include "core/scene/parameter_rows.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> surfaceRows() {
    using namespace rows;
    return {
        {"surface.truth", Tr::tr("True surface"), Tr::tr("The surface that the data really follows."), Section::Data,
         choice(own(&SurfaceOptions::truth),
                {{"plane", Tr::tr("Plane")},
                 {"bowl", Tr::tr("Bowl")},
                 {"saddle", Tr::tr("Saddle")},
                 {"hills", Tr::tr("Hills")}},
                2),
         synthetic},
        {"surface.beside_plane", Tr::tr("Beside a plane"),
         Tr::tr("Shows the least-squares plane through the same points, for comparison."), Section::Show,
         flag(own(&SurfaceOptions::besidePlane))},
        {"surface.residuals", Tr::tr("Residuals"), Tr::tr("Joins each point to the surface."), Section::Show,
         flag(own(&SurfaceOptions::residuals))},
        {"surface.azimuth", Tr::tr("Turn"), Tr::tr("The view’s angle around the upright axis, in degrees."),
         Section::Show, number(own(&SurfaceOptions::azimuth), azimuthRange, linear(azimuthRange))},
        {"surface.elevation", Tr::tr("Tilt"), Tr::tr("The view’s angle above the floor, in degrees."), Section::Show,
         number(own(&SurfaceOptions::elevation), elevationRange, linear(elevationRange))},
    };
}

} // namespace

Lab surfacesLab() {
    Lab lab{{.id = "surfaces",
             .title = Tr::tr("Surfaces"),
             .uses = sharingAllBut({Shared::Curve, Shared::Sweep, Shared::TestPoints, Shared::Probe}),
             .inputs = 2,
             .openingDegree = 1},
            surfacePresentation(),
            Tr::tr("Many inputs"),
            surfaceRows(),

            {},
            adviceOnFit};
    lab.dataset = [](const Scene& scene, Evaluation& run) -> SharedDataset {
        return run.cached<makeSurfaceDataset>(scene.data, scene.own<SurfaceOptions>().truth, scene.seed);
    };
    return lab;
}

} // namespace fitlab
