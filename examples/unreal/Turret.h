// Unreal: lengths are centimetres and z points up. Say so with `down`, and convert nothing.
// Add the single header and drag.c to a module whose Build.cs has
// `FPSemantics = FPSemanticsMode.Precise;`, and turn on Tick Physics Async for a fixed step.
#pragma once

#include "Components/PrimitiveComponent.h"
#include "Engine/World.h"
#include "PhysicsEngine/PhysicsSettings.h"

#include "drag.h"

inline bool FireAt(UPrimitiveComponent &Shot, const FVector &Target, const FVector &TargetVelocity,
                   double Speed) {
    drag_settings Settings = drag_default_settings(DRAG_UNREAL);
    Settings.gravity = -Shot.GetWorld()->GetGravityZ();
    Settings.drag = Shot.GetLinearDamping();
    Settings.dt = UPhysicsSettings::Get()->AsyncFixedTimeStepSize;
    drag_world World;
    drag_prepare(&World, &Settings);

    const FVector To = Target - Shot.GetComponentLocation();
    drag_encounter Encounter = {};
    Encounter.speed = Speed;
    Encounter.target = {To.X, To.Y, To.Z};
    Encounter.target_velocity = {TargetVelocity.X, TargetVelocity.Y, TargetVelocity.Z};
    Encounter.down = {0, 0, -1};
    drag_hit Direct, Lob;
    drag_intercept(&World, &Encounter, &Direct, &Lob);
    if (Direct.status == DRAG_OK)
        Shot.SetPhysicsLinearVelocity(
            FVector(Direct.velocity.x, Direct.velocity.y, Direct.velocity.z));
    return Direct.status == DRAG_OK;
}
