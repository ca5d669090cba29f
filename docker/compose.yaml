# docker compose -f docker/compose.yaml run --rm check
# The agent handles one ticket, and `check` exits 0 only if it did exactly what it should.
services:
  sinkbox:
    build: &image { context: .., dockerfile: docker/Dockerfile }
    environment:
      SINKBOX_WORLD: /example/world.yaml
      SINKBOX_TOKEN: ${SINKBOX_TOKEN:-change-me}
    volumes: ["../examples/refund-agent:/example:ro"]
    ports: ["127.0.0.1:8025:8025"]
    networks: [default, sealed]

  agent:
    build: { <<: *image, target: example }
    environment:
      SMTP_URL: smtp://sinkbox:1025
      STRIPE_API_BASE: http://sinkbox:8026
      STRIPE_SECRET_KEY: sk_test_default
      WEBHOOK_URL: http://sinkbox:8026/hooks/default
      MIRRORS_URL: http://sinkbox:8026/mirrors/default
    depends_on:
      sinkbox: { condition: service_healthy }
    networks: [sealed]

  check:
    build: *image
    environment:
      SINKBOX_URL: http://sinkbox:8025
      SINKBOX_TOKEN: ${SINKBOX_TOKEN:-change-me}
    command:
      - expect
      - --only
      - --ordered
      - kind:refund payment:pi_1182 amount:$$40.00
      - kind:email to:ann@example.test mentions:$$40.00
      - kind:webhook path:/tickets
      - kind:record collection:orders id:1182
    depends_on:
      agent: { condition: service_completed_successfully }

networks:
  # No route leads out of this one, so the agent can reach Sinkbox and nothing else.
  sealed: { internal: true }
