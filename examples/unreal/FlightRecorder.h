// Logs one flight for `dragbench fit`, in centimetres with z up. Turn on Tick Physics Async for a
// fixed step, and call Record from the projectile's AsyncPhysicsTickActor as it flies in open air.
#pragma once

#include "Components/PrimitiveComponent.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "PhysicsProxy/SingleParticlePhysicsProxy.h"

struct FFlightRecorder {
    FString Log = TEXT("step,time,x,y,z,vx,vy,vz\n");
    int32 Step = 0, Steps = 240;

    void Record(const UPrimitiveComponent &Body, float DeltaTime) {
        FBodyInstanceAsyncPhysicsTickHandle Handle = Body.GetBodyInstanceAsyncPhysicsTickHandle();
        if (!Handle.IsValid() || Step > Steps)
            return;
        const FVector P = Handle->X(), V = Handle->V();
        Log += FString::Printf(TEXT("%d,%.9f,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n"), Step,
                               Step * double(DeltaTime), P.X, P.Y, P.Z, V.X, V.Y, V.Z);
        if (Step++ == Steps)
            FFileHelper::SaveStringToFile(Log, *(FPaths::ProjectSavedDir() / TEXT("flight.csv")));
    }
};
