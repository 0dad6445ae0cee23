# Flies one body of mass 1 in Godot 3, as native.cc does in its engines, and takes the same numbers:
#
#     godot3-server --path FOLDER --fixed-fps HZ --script fly.gd STEPS GRAVITY DRAG DT X Y VX VY SLEEPS
extends SceneTree

# Godot gives a new body neither gravity nor damping in its first step, so the launch waits.
const WAIT: int = 2

var numbers: Array = []
var body: RID = PhysicsServer.body_create()
var shape: RID = PhysicsServer.shape_create(PhysicsServer.SHAPE_SPHERE)
var step: int = -WAIT


func _initialize() -> void:
	for word in Array(OS.get_cmdline_args()).slice(-9, -1):
		numbers.append(float(word))
	Engine.iterations_per_second = int(round(1 / numbers[3]))
	var space: RID = root.find_world().space
	PhysicsServer.area_set_param(space, PhysicsServer.AREA_PARAM_GRAVITY, numbers[1])
	PhysicsServer.area_set_param(space, PhysicsServer.AREA_PARAM_LINEAR_DAMP, numbers[2])
	PhysicsServer.shape_set_data(shape, 0.5)
	PhysicsServer.body_add_shape(body, shape)
	PhysicsServer.body_set_state(body, PhysicsServer.BODY_STATE_CAN_SLEEP, numbers[8] != 0)
	PhysicsServer.body_set_space(body, space)


func _iteration(_dt: float) -> bool:
	if step == 0:
		var start: Transform = Transform(Basis(), Vector3(numbers[4], numbers[5], 0))
		var launch: Vector3 = Vector3(numbers[6], numbers[7], 0)
		PhysicsServer.body_set_state(body, PhysicsServer.BODY_STATE_TRANSFORM, start)
		PhysicsServer.body_set_state(body, PhysicsServer.BODY_STATE_LINEAR_VELOCITY, launch)
	if step > 0:
		var place: Vector3 = PhysicsServer.body_get_state(body, PhysicsServer.BODY_STATE_TRANSFORM).origin
		var velocity: Vector3 = PhysicsServer.body_get_state(body, PhysicsServer.BODY_STATE_LINEAR_VELOCITY)
		# Godot prints too few decimals, so these are the floats' bytes.
		var floats: PoolRealArray = PoolRealArray([place.x, place.y, velocity.x, velocity.y])
		print(Marshalls.raw_to_base64(var2bytes(floats).subarray(8, 23)))
	step += 1
	if step > numbers[0]:
		quit()
	return false
