/* Flies one body of mass 1 in one of Debian's engines, and prints x y vx vy after every step:
 *
 *     native MODEL STEPS GRAVITY DRAG DT X Y VX VY SLEEPS
 */
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include <box2d/box2d.h>
#include <btBulletDynamicsCommon.h>
#include <chipmunk/chipmunk.h>
#include <mujoco/mujoco.h>
#include <ode/ode.h>

namespace {

struct launch {
    double steps, gravity, drag, dt, x, y, vx, vy, sleeps;
};

template <typename real> void print(real x, real y, real vx, real vy) {
    std::printf("%.17g %.17g %.17g %.17g\n", double(x), double(y), double(vx), double(vy));
}

void fly_box2d2(const launch &shot) {
    b2World world({0, float(-shot.gravity)});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {float(shot.x), float(shot.y)};
    definition.linearVelocity = {float(shot.vx), float(shot.vy)};
    definition.linearDamping = float(shot.drag);
    definition.allowSleep = shot.sleeps != 0;
    b2Body *body = world.CreateBody(&definition);
    b2PolygonShape box;
    box.SetAsBox(0.5F, 0.5F);
    body->CreateFixture(&box, 1);
    for (int step = 0; step < shot.steps; step++) {
        world.Step(float(shot.dt), 8, 3);
        b2Vec2 place = body->GetPosition(), velocity = body->GetLinearVelocity();
        print(place.x, place.y, velocity.x, velocity.y);
    }
}

void fly_bullet(const launch &shot) {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.setGravity({0, float(-shot.gravity), 0});
    btSphereShape sphere(0.5F);
    btRigidBody body(1, nullptr, &sphere);
    body.getWorldTransform().setOrigin({float(shot.x), float(shot.y), 0});
    body.setLinearVelocity({float(shot.vx), float(shot.vy), 0});
    body.setDamping(float(shot.drag), 0);
    if (shot.sleeps == 0)
        body.setActivationState(DISABLE_DEACTIVATION);
    world.addRigidBody(&body);
    for (int step = 0; step < shot.steps; step++) {
        world.stepSimulation(float(shot.dt), 0);
        btVector3 place = body.getCenterOfMassPosition(), velocity = body.getLinearVelocity();
        print(place.x(), place.y(), velocity.x(), velocity.y());
    }
    world.removeRigidBody(&body);
}

void fly_chipmunk(const launch &shot) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, {0, -shot.gravity});
    cpSpaceSetDamping(space, shot.drag);
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, 1));
    cpBodySetPosition(body, {shot.x, shot.y});
    cpBodySetVelocity(body, {shot.vx, shot.vy});
    for (int step = 0; step < shot.steps; step++) {
        cpSpaceStep(space, shot.dt);
        cpVect place = cpBodyGetPosition(body), velocity = cpBodyGetVelocity(body);
        print(place.x, place.y, velocity.x, velocity.y);
    }
    cpSpaceFree(space);
    cpBodyFree(body);
}

void fly_ode(const launch &shot) {
    dInitODE();
    dWorldID world = dWorldCreate();
    dWorldSetGravity(world, 0, -shot.gravity, 0);
    dBodyID body = dBodyCreate(world);
    dBodySetLinearDamping(body, shot.drag);
    dBodySetPosition(body, shot.x, shot.y, 0);
    dBodySetLinearVel(body, shot.vx, shot.vy, 0);
    for (int step = 0; step < shot.steps; step++) {
        dWorldStep(world, shot.dt);
        const dReal *place = dBodyGetPosition(body), *velocity = dBodyGetLinearVel(body);
        print(place[0], place[1], velocity[0], velocity[1]);
    }
    dWorldDestroy(world);
}

void fly_mujoco(const launch &shot) {
    mjModel *model = mj_loadXML("tests/engines/mujoco.xml", nullptr, nullptr, 0);
    model->opt.timestep = shot.dt;
    model->opt.gravity[2] = -shot.gravity;
    model->dof_damping[0] = model->dof_damping[1] = shot.drag;
    mjData *data = mj_makeData(model);
    data->qpos[0] = shot.x;
    data->qpos[1] = shot.y;
    data->qvel[0] = shot.vx;
    data->qvel[1] = shot.vy;
    for (int step = 0; step < shot.steps; step++) {
        mj_step(model, data);
        print(data->qpos[0], data->qpos[1], data->qvel[0], data->qvel[1]);
    }
    mj_deleteData(data);
    mj_deleteModel(model);
}

} // namespace

int main(int count, char **words) {
    const std::map<std::string, void (*)(const launch &)> engines = {{"box2d2", fly_box2d2},
                                                                     {"bullet", fly_bullet},
                                                                     {"chipmunk", fly_chipmunk},
                                                                     {"ode", fly_ode},
                                                                     {"mujoco", fly_mujoco}};
    if (count != 11 || !engines.contains(words[1]))
        return EXIT_FAILURE;
    auto number = [words](int place) { return std::strtod(words[place], nullptr); };
    engines.at(words[1])({number(2), number(3), number(4), number(5), number(6), number(7),
                          number(8), number(9), number(10)});
}
